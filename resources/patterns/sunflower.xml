<!-- Seeds at the golden angle, and needles. -->
<bulletml>
  <action label="top1">
    <repeat>
      <times>9999</times>
      <action>
        <repeat>
          <times>3 + $rank * 8</times>
          <action>
            <fire><direction type="sequence">137.508</direction><speed>1 + $rank * 0.15</speed><bullet label="pellet"/></fire>
          </action>
        </repeat>
        <wait>4 - $rank * 1</wait>
      </action>
    </repeat>
  </action>
  <action label="top2">
    <repeat>
      <times>9999</times>
      <action>
        <wait>100 - $rank * 40</wait>
        <fire><direction type="aim">-30</direction><speed>1.9</speed><bullet label="star"/></fire>
        <repeat>
          <times>4</times>
          <action>
            <fire><direction type="sequence">15</direction><speed>1.9</speed><bullet label="star"/></fire>
          </action>
        </repeat>
      </action>
    </repeat>
  </action>
  <action label="top3">
    <repeat>
      <times>9999</times>
      <action>
        <wait>140</wait>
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
</bulletml>
