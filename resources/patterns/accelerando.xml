<!-- Rings that start slowly and speed up. -->
<bulletml>
  <action label="top">
    <repeat>
      <times>9999</times>
      <action>
        <fire>
          <direction type="sequence">360 / (16 + $rank * 32) + 4.3</direction>
          <speed>0.5</speed>
          <bullet label="rice">
            <action>
              <wait>25</wait>
              <changeSpeed><speed>2 + $rank * 0.7</speed><term>90</term></changeSpeed>
            </action>
          </bullet>
        </fire>
        <repeat>
          <times>15 + $rank * 32</times>
          <action>
            <fire>
              <direction type="sequence">360 / (16 + $rank * 32)</direction>
              <speed>0.5</speed>
              <bullet label="rice">
                <action>
                  <wait>25</wait>
                  <changeSpeed><speed>2 + $rank * 0.7</speed><term>90</term></changeSpeed>
                </action>
              </bullet>
            </fire>
          </action>
        </repeat>
        <wait>40 - $rank * 23</wait>
      </action>
    </repeat>
  </action>
</bulletml>
