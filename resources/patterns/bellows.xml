<!-- Rings that breathe: fast, slow, and fast again. Needles come between the breaths. -->
<bulletml>
  <action label="top1">
    <repeat>
      <times>9999</times>
      <action>
        <fire>
          <direction type="sequence">360 / (20 + $rank * 40) + 2.7</direction>
          <speed>3</speed>
          <bullet label="diamond"><actionRef label="breathe"/></bullet>
        </fire>
        <repeat>
          <times>19 + $rank * 40</times>
          <action>
            <fire>
              <direction type="sequence">360 / (20 + $rank * 40)</direction>
              <speed>3</speed>
              <bullet label="diamond"><actionRef label="breathe"/></bullet>
            </fire>
          </action>
        </repeat>
        <wait>42 - $rank * 27</wait>
      </action>
    </repeat>
  </action>
  <action label="top2">
    <repeat>
      <times>9999</times>
      <action>
        <wait>170</wait>
        <fire>
          <direction type="aim">0</direction>
          <speed>1.9 + $rank * 0.5</speed>
          <bullet label="needle"/>
        </fire>
        <repeat>
          <times>1 + $rank * 3</times>
          <action>
            <wait>5</wait>
            <fire>
              <direction type="aim">$rand * 16 - 8</direction>
              <speed>1.9 + $rank * 0.5</speed>
              <bullet label="needle"/>
            </fire>
          </action>
        </repeat>
      </action>
    </repeat>
  </action>
  <action label="breathe">
    <changeSpeed><speed>0.4</speed><term>45</term></changeSpeed>
    <wait>70</wait>
    <changeSpeed><speed>1.6 + $rank * 0.5</speed><term>60</term></changeSpeed>
  </action>
</bulletml>
